// fails 2 "this message"
panic("that message")
