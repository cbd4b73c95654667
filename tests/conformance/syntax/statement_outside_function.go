// errorcheck

package p

m := map[string]int{} // ERROR "non-declaration statement outside function body"
m["a"] = 1

func main() {}
