templates-dependent-code:
  lesson: monomorphization#templates
  ask: When does a C++ compiler check an expression whose type depends on a template parameter?
  answer: At each instantiation.
  why: Until the argument is known, nothing says what `a < b` means.

templates-error-location:
  lesson: monomorphization#templates
  ask: >-
    An unconstrained C++ template uses `a < b`, and is given a type with no `<`. Where is the error
    reported?
  answer: Inside the template's body.
  why: The signature states no requirement, so the call is accepted and the library's code fails.

templates-source-ships:
  lesson: monomorphization#templates
  ask: Why are C++ templates usually defined in headers?
  answer: Each translation unit needs the definition to instantiate it.
  why: So a template library ships its source.

templates-weak-symbols:
  lesson: monomorphization#templates
  ask: >-
    Two object files from g++ both define the implicit instance `id<int>`. Why does the linker not
    complain?
  answer: They are weak symbols, and it keeps one.
  why: >-
    `nm` shows them as `W`. Each lies in a COMDAT group, so the duplicate's code is dropped.

templates-members-on-use:
  lesson: monomorphization#templates
  ask: >-
    When is the body of a non-virtual member function of a C++ class template implicitly
    instantiated?
  answer: Only when that member is used.
  why: So `Box<T>` may have a member that makes no sense for some `T`, as long as nobody calls it.

templates-turing-complete:
  lesson: monomorphization#templates
  ask: Why can no C++ compiler decide, for every program, whether template instantiation would end?
  answer: Templates are Turing complete.
  why: >-
    Specialisation gives them branches, and recursion gives them loops. Compilers stop at a depth
    limit.

templates-angle-brackets:
  lesson: monomorphization#templates
  ask: What must a C++ parser know to read `f<a>(b)`?
  answer: Whether `f` names a template.
  why: If not, these are two comparisons. Rust avoids the question by writing `f::<A>(b)`.

templates-concepts:
  lesson: monomorphization#templates
  cloze: Since C++20, a template can state its requirements with {{c1::concepts}}.
  why: >-
    A bad argument is then refused at the call. The body is still checked for each instance, not
    against the concept.

templates-clang-when:
  lesson: monomorphization#templates
  ask: >-
    rustc collects instances after type checking. In which phase does Clang instantiate templates?
  answer: During semantic analysis, as part of checking.
  why: The types in a C++ program can depend on what an instantiation yields.

templates-if-constexpr:
  lesson: monomorphization#templates
  ask: >-
    A plain `if (false)` does not stop a runaway recursion of C++ templates. Which statement does?
  answer: >-
    `if constexpr`
  why: In a template, the branch that it discards is not instantiated.

templates-time-trace:
  lesson: monomorphization#templates
  ask: >-
    Which Clang flag writes a profile of the build that shows the time spent on each template
    instantiation?
  answer: >-
    `-ftime-trace`
  why: It writes a JSON trace for each translation unit.
