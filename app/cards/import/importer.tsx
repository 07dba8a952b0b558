'use client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { LoaderCircle, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { useHydrated, useSettled } from '@/app/_lib/hooks';
import { newRequestId } from '@/app/_lib/request-id';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { InputField, Labelled } from '@/app/_ui/labelled';
import type { Corrections } from '@/server/anki/layout';
import { IMPORT_LIMITS, TOO_LARGE } from '@/server/anki/limits';
import type { ImportOptions } from '@/server/transfer/import';
import type { Report } from '@/server/transfer/report';
import { Imported } from './imported';
import { LayoutForm } from './layout-form';
import { Counts, Losses, Problems, Samples } from './report';

const TYPING_MS = 600;

export function Importer(): ReactNode {
  const [chosen, setChosen] = useState<{ file: File; id: string } | null>(null);
  const [imported, setImported] = useState<Report | null>(null);
  const isLive = useHydrated();
  const isTooLarge = chosen !== null && chosen.file.size > IMPORT_LIMITS.fileBytes;

  if (imported) return <Imported report={imported} onAnother={() => setImported(null)} />;
  return (
    <>
      <Labelled
        label="File"
        className="card p-5"
        hint={`An Anki package (.apkg, .colpkg), or UTF-8 text (.txt, .csv, .tsv) with a card on each row. Up to ${IMPORT_LIMITS.fileBytes / 2 ** 20} MB.`}
      >
        {(control) => (
          <input
            {...control}
            type="file"
            disabled={!isLive}
            className="w-full cursor-pointer text-sm file:mr-3 file:min-h-10 file:cursor-pointer file:rounded-lg file:border file:border-edge file:px-4 file:font-medium"
            // Otherwise choosing the same file after mending it would be no change.
            onClick={({ currentTarget }) => {
              currentTarget.value = '';
              setChosen(null);
            }}
            onChange={({ target }) => {
              const file = target.files?.[0];
              setChosen(null);
              if (!file) return;
              void copyOf(file).then((copy) => setChosen({ file: copy, id: newRequestId() }));
            }}
          />
        )}
      </Labelled>
      {isTooLarge && <Alert>{TOO_LARGE}</Alert>}
      {chosen && !isTooLarge && (
        <Preview
          key={chosen.id}
          {...chosen}
          onImported={(report) => {
            setChosen(null);
            setImported(report);
          }}
        />
      )}
    </>
  );
}

/** What is imported must be what was previewed, even if the file is saved again in between. */
async function copyOf(file: File): Promise<File> {
  if (file.size > IMPORT_LIMITS.fileBytes) return file;
  return new File([await file.arrayBuffer()], file.name);
}

function formOf(file: File, tags: string, corrections: Corrections): FormData {
  const options: ImportOptions = {
    tags: tags.split(/[\s,]+/).filter(Boolean),
    corrections,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const form = new FormData();
  form.set('options', JSON.stringify(options));
  form.set('file', file);
  return form;
}

interface PreviewProps {
  readonly file: File;
  readonly id: string;
  readonly onImported: (report: Report) => void;
}

function Preview({ file, id, onImported }: PreviewProps): ReactNode {
  const [tags, setTags] = useState('');
  const [corrections, setCorrections] = useState<Corrections>({});
  const settledTags = useSettled(tags, TYPING_MS);
  const preview = useQuery({
    queryKey: ['import', id, settledTags, corrections],
    queryFn: ({ signal }) =>
      asLearner(() =>
        api.transfer.preview.mutate(formOf(file, settledTags, corrections), { signal }),
      ),
    retry: false,
    gcTime: 0,
    staleTime: Infinity,
  });
  const importing = useMutation({
    mutationFn: () => api.transfer.import.mutate(formOf(file, tags, corrections)),
    onSuccess: onImported,
  });
  // The controls stay while a change of theirs is tried, and if it fails.
  const [report, setReport] = useState(preview.data);
  if (preview.data && preview.data !== report) setReport(preview.data);
  const error = preview.error ?? importing.error;

  return (
    <>
      <p role="status" className="sr-only">
        {preview.isFetching ? 'Reading the file.' : preview.data && 'The preview is ready.'}
      </p>
      {!report && preview.isFetching && (
        <p className="flex items-center gap-2 text-muted">
          <LoaderCircle className="size-4 motion-safe:animate-spin" />
          Reading {file.name}…
        </p>
      )}
      {error && <Alert>{messageOf(error)}</Alert>}
      {report && (
        <>
          <section aria-label="Preview" className="card space-y-4 p-5">
            <h2 className="subtitle">Preview</h2>
            <Counts report={report} />
            <Losses losses={report.losses} title="Will not be carried over" />
            <InputField
              label="Add a tag to every card (optional)"
              value={tags}
              autoCapitalize="none"
              onChange={({ target }) => setTags(target.value)}
            />
            <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
              <Button
                className="button-primary button-large"
                icon={<Upload className="size-4" />}
                busy={importing.isPending || preview.isFetching}
                unavailable={!preview.data?.hasChanges}
                onClick={() => importing.mutate()}
              >
                Import
              </Button>
              <p className="text-sm text-muted" aria-live="polite">
                {importing.isPending && 'Importing. A large deck can take a minute or two.'}
                {importing.isError && 'Importing the file again adds nothing twice.'}
                {importing.isIdle && !report.hasChanges && 'There is nothing to add or update.'}
              </p>
            </div>
          </section>
          {report.layout && (
            <LayoutForm
              layout={report.layout}
              corrections={corrections}
              onChange={setCorrections}
            />
          )}
          <Problems report={report} />
          <Samples samples={report.samples} />
        </>
      )}
    </>
  );
}
