// fails 3 ""
os.Exit(4)
