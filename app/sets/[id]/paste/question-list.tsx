import Link from 'next/link';
import type { ReactNode } from 'react';
import { counted } from '@/app/_lib/format';
import { Prose } from '@/app/_ui/prose';
import { LANGUAGES, questionTypes, type QuestionInfo } from '@/content';
import type { Paste } from '@/server/sets/pasting/schemas';
import { AddPasted } from './add-pasted';

interface QuestionListProps {
  readonly setId: string;
  readonly pasteId: string;
  readonly paste: Paste;
}

export function QuestionList(props: QuestionListProps): ReactNode {
  const { language, questions } = props.paste;
  const applies = ({ id }: QuestionInfo): boolean => questions.some(({ type }) => type === id);
  const types = questionTypes
    .filter((type) => type.language === language)
    .sort((a, b) => Number(applies(b)) - Number(applies(a)));
  return (
    <section aria-labelledby="questions" className="card">
      <div className="panel-bar">
        <h2 id="questions" tabIndex={-1} className="scroll-mt-4 font-semibold">
          {questions.length === 0 ? 'No question' : counted(questions.length, 'question')} about
          this {LANGUAGES[language].name} program
        </h2>
      </div>
      <div className="divide-y divide-line">
        {types.map((type) => (
          <OfType key={type.id} type={type} {...props} />
        ))}
        {language === 'rust' && (
          <p className="px-4 py-3 text-sm text-muted">
            <Prose text="Specimen does not check borrows. `specimen verify FILE` has rustc check the program and each key." />
          </p>
        )}
      </div>
    </section>
  );
}

function OfType({
  type,
  setId,
  pasteId,
  paste,
}: QuestionListProps & { type: QuestionInfo }): ReactNode {
  const questions = paste.questions
    .map((question, index) => ({ ...question, number: index + 1 }))
    .filter((question) => question.type === type.id);
  const declined = paste.declined.filter((one) => one.type === type.id);
  return (
    <div className="space-y-2 px-4 py-3">
      <h3 className={questions.length > 0 ? 'font-semibold' : 'font-medium text-muted'}>
        {type.title}
        {questions.length === 0 && <span className="text-sm font-normal"> · does not apply</span>}
      </h3>
      <ul className="space-y-2">
        {questions.map(({ about, answer, number }) => {
          const name = `${type.title}, ${about.replaceAll('`', '')}`;
          return (
            <li
              key={number}
              className="flex flex-wrap items-start gap-x-3 gap-y-2 rounded-lg border border-line p-3"
            >
              <div className="min-w-0 grow basis-72 space-y-1">
                <p className="wrap-anywhere">
                  <span className="mr-3">
                    About <Prose text={about} />
                  </span>
                  <Link
                    href={`/sets/${setId}/paste/${pasteId}/${number}`}
                    prefetch={false}
                    className="link inline-block py-0.5 text-sm"
                  >
                    Preview<span className="sr-only"> {name}</span>
                  </Link>
                </p>
                <p className="flex gap-2 text-sm text-muted">
                  Key
                  <code className="line-clamp-3 min-w-0 wrap-anywhere whitespace-pre-wrap text-ink">
                    {answer}
                  </code>
                </p>
              </div>
              <AddPasted {...{ setId, pasteId, number, name }} />
            </li>
          );
        })}
        {declined.map(({ about, reason }) => (
          <li key={about} className="text-sm wrap-anywhere text-muted">
            <Prose text={about === null ? reason : `Not ${about}. ${reason}`} />
          </li>
        ))}
      </ul>
    </div>
  );
}
