// errorcheck
println(a) // ERROR "undefined"
println(1) // ERROR "undefined"
