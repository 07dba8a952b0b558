import type { ReactNode } from 'react';
import { CardFace } from '@/app/_ui/card-face';
import type { Faces } from '@/content/notes/note';

export function BothFaces({ faces }: { faces: Faces }): ReactNode {
  return (
    <div className="flex flex-col gap-4">
      <CardFace html={faces.question} />
      <hr className="border-line" />
      <CardFace html={faces.answer} />
    </div>
  );
}
