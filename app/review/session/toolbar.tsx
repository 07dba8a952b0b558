import { Info, Moon, Pause, Pencil, Undo2, type LucideIcon } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { withTags } from '@/app/_lib/tags';
import { Button } from '@/app/_ui/button';
import { useKeys } from '../_stage/keys';
import type { SessionProps } from './review-session';

interface Tool {
  readonly name: string;
  readonly key: string;
  readonly Icon: LucideIcon;
  /** Absent while there is nothing for it to do. */
  readonly use: (() => void) | undefined;
}

export function Toolbar({ session, state, tags }: SessionProps): ReactNode {
  const router = useRouter();
  const [card] = state.cards;
  const canUndo = state.unsent.length > 0 || Boolean(state.hand?.undoable);
  const undo = (): void => session.undo();
  const setAside = (kind: 'bury' | 'suspend'): Tool['use'] =>
    card && ((): void => session.act(card, { kind }));
  const open = (page: string): Tool['use'] =>
    card && ((): void => router.push(withTags(`/cards/${card.id}${page}`, tags, 'review')));

  const tools: Tool[] = [
    { name: 'Undo', key: 'u', Icon: Undo2, use: canUndo ? undo : undefined },
    { name: 'Bury', key: '-', Icon: Moon, use: setAside('bury') },
    { name: 'Suspend', key: '@', Icon: Pause, use: setAside('suspend') },
    { name: 'About', key: 'i', Icon: Info, use: open('') },
    ...(card?.isOwn ? [{ name: 'Edit', key: 'e', Icon: Pencil, use: open('/edit') }] : []),
  ];
  useKeys(Object.fromEntries(tools.map(({ key, use }) => [key, use])));

  return (
    <div role="group" aria-label="Card" className="-mx-2 flex flex-wrap">
      {tools.map(({ name, key, Icon, use }) => (
        <Button
          key={name}
          aria-keyshortcuts={key}
          className="button-quiet gap-1.5 px-2 first:mr-auto"
          unavailable={!use}
          onClick={use}
        >
          <Icon className="size-4 max-sm:hidden" />
          {name}
        </Button>
      ))}
    </div>
  );
}
