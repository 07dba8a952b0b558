'use client';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, messageOf } from '@/app/_lib/client';
import { saveFile } from '@/app/_lib/save-file';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';

export function MailMergeButton({ courseId }: { courseId: string }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => api.courses.mailMerge.query({ courseId }),
    onSuccess: (csv) => saveFile('invitations.csv', new Blob([csv], { type: 'text/csv' })),
  });
  return (
    <>
      <Button busy={isPending} icon={<Download className="size-4" />} onClick={() => mutate()}>
        Download the links
      </Button>
      {error && <Alert>{messageOf(error)}</Alert>}
    </>
  );
}
