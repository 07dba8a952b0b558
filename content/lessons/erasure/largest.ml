let rec largest greater best = function
  | [] -> best
  | x :: rest -> largest greater (if greater x best then x else best) rest

let () =
  Printf.printf "%d\n" (largest (fun (a : int) b -> a > b) 0 [ 3; 9; 4 ]);
  Printf.printf "%g\n" (largest (fun (a : float) b -> a > b) 0. [ 2.5; 1.5 ])
