/** Reports the dictionaries that the checker wrote into Core. */
import type { Binding, ClassInfo, DictionaryAnalysis, InstanceInfo } from '../../../api-dictionary';
import { unsupported } from '../../../diagnostics/diagnostic';
import { between, excerptOf, lastLineOf, lineOf, type Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { byCodeUnit, cached, present } from '../../../support';
import type { CheckedMethod, CheckedModule } from '../check/program';
import { ClassItem } from '../entities/classes';
import type { Definition } from '../entities/definition';
import { DerivedInstance } from '../entities/instances';
import type { Module } from '../entities/module';
import { prefixForm } from '../syntax/shorthands';
import { definedBy } from '../syntax/variables';
import { DictionaryNames, lineIn } from './dictionaries';
import { listingOf } from './listing';
import { showScheme, showType } from './naming';
import { showSignature } from './signature';
import { emptyUsage, type Usage } from './usage';

type Declarations = Pick<DictionaryAnalysis, 'classes' | 'instances'>;

const libraries = sideTable<Module, Declarations>();

export function analyzeDictionaries(checked: CheckedModule): DictionaryAnalysis {
  const { module, usages, methods } = checked;
  const signatures = new Map(module.syntax.values.signatures.map((one) => [one.name.text, one]));
  const dictionaries = new Map(
    [...module.fields.keys()].map(({ name }): [string, string[]] => [prefixForm(name), []]),
  );

  const bindings = [...usages].flatMap(([binding, all]) =>
    definedBy(binding).map(({ text }, index) => {
      // A pattern binding's dictionaries count under its first variable.
      const usage = index === 0 ? all : emptyUsage();
      const names = new DictionaryNames(usage.abstractions);
      const passed = usage.sites.flatMap(({ proofs }) =>
        proofs.map((one) => names.derive(one).expression),
      );
      dictionaries.set(prefixForm(text), passed);

      const signature = signatures.get(text);
      const isAdjacent =
        signature && lastLineOf(signature.scheme.span) === lineOf(binding.span) - 1;
      const span = isAdjacent ? between(signature.name.span, binding.span) : binding.span;
      const definition = present(module.definitions.get(text), 'definition');
      const described = describe(text, definition, usage, span);
      return signature
        ? { ...described, type: showSignature(module, signature.scheme, definition.scheme()) }
        : { ...described, hasSignature: false };
    }),
  );

  const own = describeDeclarations(module, methods);
  const library = cached(libraries, module.library, () => describeDeclarations(module.library, []));
  return {
    strategy: 'dictionary',
    facts: {
      dictionaries: Object.fromEntries([...dictionaries].sort(([a], [b]) => byCodeUnit(a, b))),
    },
    bindings,
    classes: [...own.classes, ...library.classes],
    instances: [...own.instances, ...library.instances],
    listing: listingOf(checked),
  };
}

function describe(
  name: string,
  definition: Definition,
  { abstractions, sites, unordered: [unsure] }: Usage,
  span: Span,
): Binding {
  if (unsure) {
    unsupported(
      unsure.span,
      `without a signature for \`${unsure.text}\`, the order in which GHC passes its dictionaries`,
    );
  }
  const names = new DictionaryNames(abstractions);
  const scheme = definition.scheme();
  const [first] = abstractions;
  return {
    name: prefixForm(name),
    type: showScheme(scheme),
    hasSignature: true,
    parameters: first && scheme.context.length > 0 ? names.parametersOf(first.givens) : [],
    firstLine: lineOf(span),
    lastLine: lastLineOf(span),
    sites: sites
      .toSorted((a, b) => a.name.span.start - b.name.span.start)
      .map((site) => ({
        excerpt: excerptOf(site.name.span),
        callee: site.name.text,
        isMethod: site.isMethod,
        arguments: site.proofs.map((proof) => names.derive(proof)),
      })),
  };
}

function describeDeclarations(module: Module, methods: readonly CheckedMethod[]): Declarations {
  const byMember = new Map<CheckedMethod['member'], Binding[]>();
  for (const { member, binding, definition, usage } of methods.filter((one) => one.member)) {
    cached(byMember, member, () => []).push(
      describe(binding.name.text, definition, usage, binding.span),
    );
  }
  const classes = [...module.types.values()].filter((item) => item instanceof ClassItem);
  return {
    classes: classes.map((owner): ClassInfo => ({
      name: owner.name,
      superclasses: owner.supers().map((above) => above.class.name),
      line: lineIn(module, owner.syntax.heading),
      defaults: byMember.get(owner) ?? [],
    })),
    instances: module.instances().map((instance): InstanceInfo => ({
      name: instance.name(),
      class: instance.predicate.class.name,
      type: showType(instance.predicate.type),
      context: instance
        .premises()
        .map((one) => ({ class: one.class.name, type: showType(one.type) })),
      isDerived: instance instanceof DerivedInstance,
      line: lineIn(module, instance.span),
      methods: byMember.get(instance) ?? [],
    })),
  };
}
