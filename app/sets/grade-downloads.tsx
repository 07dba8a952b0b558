'use client';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CsvFormat } from '@/server/gradebook/csv';
import { api } from '../_lib/client';
import { saveFile } from '../_lib/save-file';
import { Button } from '../_ui/button';
import { Failure } from '../_ui/failure';

const FORMATS: readonly (readonly [CsvFormat, string])[] = [
  ['plain', 'Plain CSV'],
  ['canvas', 'For Canvas'],
  ['moodle', 'For Moodle'],
];

export function GradeDownloads(scope: { courseId: string; setId?: string }): ReactNode {
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (format: CsvFormat) => api.gradebook.csv.query({ ...scope, format }),
    onSuccess: (csv, format) =>
      saveFile(`grades-${format}.csv`, new Blob([csv], { type: 'text/csv' })),
  });
  return (
    <div role="group" aria-label="Download the grades" className="flex flex-wrap gap-2">
      {FORMATS.map(([format, name]) => (
        <Button
          key={format}
          busy={isPending && variables === format}
          icon={<Download className="size-4" />}
          onClick={() => mutate(format)}
        >
          {name}
        </Button>
      ))}
      <Failure error={error} />
    </div>
  );
}
