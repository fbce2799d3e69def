package main

import "github.com/risers/risers/app"

func main() { app.Run() }
