// run

package main

import (
	"errors"
	"fmt"
	"reflect"
)

type Account struct {
	Owner   string
	Balance float32
}

func (a Account) Describe(prefix string, rounded bool) string { return fmt.Sprint(prefix, a, rounded) }

func (a *Account) Withdraw(amounts ...float32) (int8, error) {
	for i, amount := range amounts {
		if amount > a.Balance {
			return int8(-i), errors.New("overdrawn")
		}
		a.Balance -= amount
	}
	return int8(len(amounts)), nil
}

func valuesOf(arguments ...any) (values []reflect.Value) {
	for _, argument := range arguments {
		values = append(values, reflect.ValueOf(argument))
	}
	return values
}

func methods() {
	account := &Account{"ann", 10}
	results := reflect.ValueOf(account).MethodByName("Withdraw").Call(valuesOf(float32(4), float32(7)))
	fmt.Println(results[0], results[1], account.Balance)

	for method := range reflect.TypeOf(account).Methods() {
		fmt.Println(method.Index, method.Name, method.Type)
	}
	describe := reflect.TypeOf(*account).Method(0).Func.Interface().(func(Account, string, bool) string)
	bound := reflect.ValueOf(account).Method(0).Interface().(func(string, bool) string)
	account.Owner = "bo"
	fmt.Println(describe(*account, "by type ", true), bound("bound ", false))
}

func madeFunctions() {
	var swap func(int8, [3]string) ([3]string, int8)
	reflect.ValueOf(&swap).Elem().Set(reflect.MakeFunc(reflect.TypeOf(swap), func(in []reflect.Value) []reflect.Value {
		return []reflect.Value{in[1], in[0]}
	}))
	fmt.Println(swap(-3, [3]string{"a", "b", "c"}))

	defer func() { fmt.Println("recovered:", recover()) }()
	reflect.ValueOf(func(cause any) { panic(cause) }).Call(valuesOf("through Call"))
}

func channels() {
	accounts := reflect.MakeChan(reflect.TypeFor[chan Account](), 0)
	go func() {
		accounts.Send(reflect.ValueOf(Account{"cy", 1}))
		accounts.Close()
	}()
	cases := []reflect.SelectCase{
		{Dir: reflect.SelectSend, Chan: reflect.ValueOf(make(chan int)), Send: reflect.ValueOf(1)},
		{Dir: reflect.SelectRecv},
		{Dir: reflect.SelectRecv, Chan: accounts},
	}
	fmt.Println(reflect.Select(cases))
	fmt.Println(reflect.Select(cases))
	fmt.Println(reflect.Select(append(cases[:2], reflect.SelectCase{Dir: reflect.SelectDefault})))
}

func main() {
	methods()
	madeFunctions()
	channels()
}
