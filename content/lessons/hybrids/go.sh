go tool compile -p main -N -l -o shapes.o shapes.go
go tool nm shapes.o | grep ' T main.store\[go.shape'   # the bodies
go tool nm shapes.o | grep ' R main..dict.store'       # the dictionaries
