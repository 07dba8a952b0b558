//! What `Debug` impls are made of: `Name { a: 1 }`, `Name(1)` and `[1]`, on one line or on many.

use crate::fmt::{Debug, Formatter, Result};

struct Items {
    f: &mut Formatter,
    count: usize,
    result: Result,
}

impl Items {
    fn after(heading: &str, f: &mut Formatter) -> Items { Items { result: f.write_str(heading), f, count: 0 } }

    /// `open` precedes the first item, and `space` follows it where all is on one line.
    fn add<T: Debug + ?Sized>(&mut self, open: &str, space: &str, label: &str, value: &T) {
        if self.result.is_err() {
            return;
        }
        let is_pretty = self.f.alternate();
        if self.count == 0 {
            self.f.text(open);
            self.f.text(if is_pretty { "\n" } else { space });
        } else if !is_pretty {
            self.f.text(", ");
        }
        self.count += 1;

        let mut at_line_start = true;
        let f = if is_pretty { &mut self.f.indented(&mut at_line_start) } else { self.f };
        f.text(label);
        f.text(if label.is_empty() { "" } else { ": " });
        self.result = T::fmt(value, f);
        f.text(if is_pretty && self.result.is_ok() { ",\n" } else { "" });
    }

    fn close(&mut self, text: &str) -> Result {
        if self.result.is_ok() { self.f.write_str(text) } else { self.result }
    }
}

pub struct DebugStruct(Items);

impl DebugStruct {
    pub fn field<T: Debug + ?Sized>(&mut self, name: &str, value: &T) -> &mut Self {
        self.0.add(" {", " ", name, value);
        self
    }

    pub fn finish(&mut self) -> Result {
        self.0.close(if self.0.count == 0 { "" } else if self.0.f.alternate() { "}" } else { " }" })
    }
}

pub struct DebugTuple {
    items: Items,
    is_nameless: bool,
}

impl DebugTuple {
    pub fn field<T: Debug + ?Sized>(&mut self, value: &T) -> &mut Self {
        self.items.add("(", "", "", value);
        self
    }

    pub fn finish(&mut self) -> Result {
        let needs_comma = self.is_nameless && self.items.count == 1 && !self.items.f.alternate();
        self.items.close(if self.items.count == 0 { "" } else if needs_comma { ",)" } else { ")" })
    }
}

pub struct DebugList(Items);

impl DebugList {
    pub fn entry<T: Debug + ?Sized>(&mut self, value: &T) -> &mut Self {
        self.0.add("", "", "", value);
        self
    }

    pub fn entries<D: Debug, I: IntoIterator<Item = D>>(&mut self, values: I) -> &mut Self {
        for value in values {
            self.entry(&value);
        }
        self
    }

    pub fn finish(&mut self) -> Result { self.0.close("]") }
}

impl Formatter {
    pub fn debug_struct(&mut self, name: &str) -> DebugStruct { DebugStruct(Items::after(name, self)) }
    pub fn debug_list(&mut self) -> DebugList { DebugList(Items::after("[", self)) }

    pub fn debug_tuple(&mut self, name: &str) -> DebugTuple {
        DebugTuple { items: Items::after(name, self), is_nameless: name.is_empty() }
    }
}
