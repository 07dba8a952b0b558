-- Operators without spaces round them, and names that other extensions reserve.
f :: Int -> Int
f = (+1)
xs = [1::Int,2]
n = 3::Int

main = do
  print ([x|x<-xs,x>1]++[2], [(x,y)|x<-xs,y<-xs], [f x|x<-xs], [d|d<-xs], [n|n>1||n<0])
  print ((f.f) 1, (f .f) 1, (f. f) 1, map ($1) (map (.f) [f]), f $1, f$1, f $(1), negate.abs$n)
  print (xs!!0, xs !!0, (!!0) xs, 1-1, f 1 -1, f (-1), (- 1))
  print ((\x->x) 1, (\_->1) 1, (\(a,b)->a) (1,2), [1..n], [n..]!!0, [n,n-1..1], [False ..])
  print (1:xs, n*n, (*2) 1, (n*) 1, n`div`2, (`div`2) n, n/=1||n>=2&&n<=3)
  print (let a=1;b=2 in a+b, if n>1then 1else 2, case n of{1->2;_->3}, '\'':"b", ['a'..'c'])
  print ([[]|_<-xs]::[[Int]], f<$>xs, [f]<*>xs, (<n) 1, xs>>=return, Prelude.map f xs, do{[1];[2]})
  print (let x%y=x in 1%2, let x#y=x in 1#2, let (?)=const in 1?2, let a!b=a in 1!2)
  print (let a~~b=a in 1~~2, let a-<b=a in 1-<2, let a|>b=a in [1|>2], let as@(a:_)=xs in a)
  print (let forall=1;qualified=2;hiding=3;export=4;safe=5;nominal=6 in forall+safe)
