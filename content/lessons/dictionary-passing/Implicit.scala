trait Order[T] { def before(a: T, b: T): Boolean }

object Example {
  implicit val byLength: Order[String] = (a, b) => a.length < b.length

  def first[T](a: T, b: T)(implicit order: Order[T]): T =
    if (order.before(a, b)) a else b

  val shorter = first("apple", "fig")
}
