// errorcheck
println(a) // ERROR "undefined"
println(b)
