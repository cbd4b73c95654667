// errorcheck

package p

func main()
{ // ERROR "unexpected semicolon or newline before \{"
}
