package main

type Count int
type Dog struct{ name string }
type Cat struct{ lives int }

func store[T any](item T) []T { return []T{item} }

func main() {
	store(1)
	store(Count(1))
	store(int64(1))
	store(&Dog{})
	store(&Cat{})
}
