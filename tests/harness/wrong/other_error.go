// errorcheck
println(a) // ERROR "mismatched types"
