var stock = map[string]int{}

func init() { stock["nuts"] = 1 }

fmt.Println(stock)

// Output:
// map[nuts:1]
