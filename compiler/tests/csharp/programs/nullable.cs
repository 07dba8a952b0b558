// In generic code a T? boxes as its value, or as null.
using System;
using System.Collections.Generic;

Console.WriteLine(Probe<int?>(null) + Probe(Unbox<int?>(4)) + Probe(Unbox<long?>(null)));
var numbers = new List<int?> { 3, null, 1 };
numbers.Sort();
Console.WriteLine(string.Join(",", numbers) + numbers.Contains(null) + numbers.IndexOf(3));

static T Unbox<T>(object value) => (T)value;
static string Probe<T>(T value) => $"{value == null} {value is int} {value?.GetType().Name} {(object)5 is T} {value:D2};";
