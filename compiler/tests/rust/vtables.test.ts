/** What rustc's output cannot show of `analyze`'s vtables: their names, and their places in the source. */
import { expect, test } from 'vitest';
import { compiler } from '../compiler';
import { rust } from './cases';

const { tables, calls } = compiler.analyze(
  rust(`trait Named { fn name(&self) -> u8 { 0 } }
trait Sides { fn sides(&self) -> u8; }
trait Shape: Named + Sides { fn unit() where Self: Sized {} fn area(&self) -> u8; }
struct Square;
impl Named for Square {}
impl Sides for Square { fn sides(&self) -> u8 { 4 } }
impl Shape for Square { fn area(&self) -> u8 { 1 } }
fn measure<S: Shape + ?Sized>(shape: &S) -> u8 { shape.area() }
fn main() {
    let shape: &dyn Shape = &Square;
    if false { shape.name(); let _: &dyn Named = &Square; }
    measure(&Square) + measure(shape) + shape.sides();
    let _: &dyn Sides = shape;
}`),
).vtables;

test('a table says what each slot is for, and where it is made', () => {
  expect(tables.map((table) => [table.dynamicType, table.concreteType, table.lines])).toEqual([
    ['dyn Shape', 'Square', [10]],
    ['dyn Sides', 'Square', []],
  ]);
  expect(tables[0].slots.map(Object.values)).toEqual([
    [0, 0, 'drop', 'drop', null],
    [1, 8, 'size', 'size', null],
    [2, 16, 'align', 'align', null],
    [3, 24, 'method', 'Named::name', '<Square as Named>::name'],
    [4, 32, 'method', 'Sides::sides', '<Square as Sides>::sides'],
    [5, 40, 'supertrait', 'Sides', null],
    [6, 48, 'method', 'Shape::area', '<Square as Shape>::area'],
  ]);
});

test('a call is virtual only in an instance at `dyn`, and only if it gets code', () => {
  expect(calls.map(({ caller, line, text, slot }) => [caller, line, text, slot.offset])).toEqual([
    ['measure::<dyn Shape>', 8, 'shape.area()', 48],
    ['main', 12, 'shape.sides()', 32],
  ]);
});
