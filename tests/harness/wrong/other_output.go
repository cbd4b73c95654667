// run
println("not expected")
