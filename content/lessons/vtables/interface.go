package main

type Shape interface{ Area() int }

type Square struct{ side int }

func (s Square) Area() int { return s.side * s.side }

func main() {
	var shape Shape = Square{3} // the pair is made here
	println(shape.Area())
}
