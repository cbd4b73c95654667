// errorcheck
// A refusal says which method keeps a type from implementing an interface.

package main

type Namer interface{ Name() string }

type ByPointer struct{}
type WrongResult struct{}
type WrongCase struct{}
type Field struct{ Name func() string }
type Ambiguous struct {
	*ByPointer
	Namer
}

func (*ByPointer) Name() string   { return "" }
func (WrongResult) Name() (n int) { return }
func (WrongCase) name() string    { return "" }

var _ Namer = ByPointer{}   // ERROR "ByPointer does not implement Namer \(method Name has pointer receiver\)"
var _ Namer = WrongResult{} // ERROR "WrongResult does not implement Namer \(wrong type for method Name\)"
var _ Namer = WrongCase{}   // ERROR "WrongCase does not implement Namer \(missing method Name\)"
var _ Namer = Field{}       // ERROR "Field does not implement Namer \(Field.Name is a field, not a method\)"
var _ Namer = Ambiguous{}   // ERROR "Ambiguous does not implement Namer \(ambiguous selector Ambiguous.Name\)"
var _ Namer = new(Namer)    // ERROR "\*Namer does not implement Namer \(type \*Namer is pointer to interface, not interface\)"
var _ = Namer(nil).(int)    // ERROR "impossible type assertion: Namer\(nil\).\(int\)"
var _ = Ambiguous{}.Name    // ERROR "ambiguous selector Ambiguous\{\}.Name"
var _ = WrongCase{}.Name    // ERROR "WrongCase\{\}.Name undefined \(type WrongCase has no field or method Name, but does have method name\)"
var _ = ByPointer{}.Name()  // ERROR "cannot call pointer method Name on ByPointer"
var _ = ByPointer.Name      // ERROR "invalid method expression ByPointer.Name \(needs pointer receiver \(\*ByPointer\).Name\)"

func main() {}
