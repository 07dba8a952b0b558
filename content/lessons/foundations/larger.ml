let larger greater a b = if greater a b then a else b

let () = print_int (larger (fun (a : int) b -> a > b) 300 400)
