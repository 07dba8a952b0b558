/**
 * Follows the analysis from `main`, as the run follows its dictionaries. Each call's constraint is
 * taken at the type that its caller was called at, which settles the dictionary, and so the body.
 * These programs have no branches but the recursive function's, which the subject settles.
 */
import type { Binding, DictionaryAnalysis, DictionarySite } from '@specimen/compiler';
import { bindingNamed, settingOf } from '../../kit/haskell/analysis';
import { instanceNamed, prove, type Proof } from '../../kit/haskell/entailment';
import { readConstraint } from '../../kit/haskell/read';
import { match } from '../../kit/haskell/types';
import { at, unique } from '../../kit/lists';
import { VERBATIM } from '../../kit/pasted-output';
import { named, substitute, type Type } from '../../kit/types';
import type { Subject } from './model';

export interface TracedCall {
  readonly site: DictionarySite;
  /** Of the dictionary that it passes in this run. */
  readonly proof: Proof;
  readonly body: Binding;
  readonly origin: 'function' | 'instance' | 'default';
}

export interface TracedLine {
  readonly line: number;
  /** Callers first. There are none if the line prints a number. */
  readonly calls: readonly TracedCall[];
  readonly sites: readonly DictionarySite[];
}

export function traceMain(analysis: DictionaryAnalysis, subject: Subject): TracedLine[] {
  const setting = settingOf(analysis, [], []);
  const classes = analysis.classes.filter(({ line }) => line !== null);

  function follow(
    sites: readonly DictionarySite[],
    types: ReadonlyMap<string, Type>,
    turns: number,
  ): TracedCall[] {
    return sites.flatMap((site) => {
      const written = readConstraint(at(site.arguments, 0).constraint);
      if (!classes.some(({ name }) => name === written.class)) return [];
      const type = substitute(written.type, types);
      const call = resolve(site, prove(setting, { ...written, type }));
      const head =
        call.origin === 'instance' ? instanceNamed(setting, call.proof.name)?.head : null;
      const bindings = match(head?.type ?? named('a'), type) ?? types;

      const again = call.body.sites.filter((one) => !one.isMethod && one.callee === site.callee);
      const isRecurring = again.length > 0 && turns > 0;
      const next = isRecurring ? again : call.body.sites.filter((one) => !again.includes(one));
      return [call, ...follow(next, bindings, isRecurring ? turns - 1 : turns)];
    });
  }

  function resolve(site: DictionarySite, proof: Proof): TracedCall {
    if (!site.isMethod) {
      return { site, proof, body: bindingNamed(analysis, site.callee), origin: 'function' };
    }
    const isCallee = ({ name }: Binding): boolean => name === site.callee;
    const own = analysis.instances.find(({ name }) => name === proof.name)?.methods.find(isCallee);
    if (own) return { site, proof, body: own, origin: 'instance' };
    const fallback = at(classes.flatMap(({ defaults }) => defaults).filter(isCallee), 0);
    return { site, proof, body: fallback, origin: 'default' };
  }

  const inMain = bindingNamed(analysis, 'main').sites.filter(({ callee }) => callee !== '>>');
  return unique(inMain.map(({ excerpt }) => excerpt.line)).map((line) => {
    const sites = inMain.filter(({ excerpt }) => excerpt.line === line);
    return {
      line,
      sites,
      calls: follow(sites, new Map(), subject === VERBATIM ? 0 : subject.turns),
    };
  });
}
