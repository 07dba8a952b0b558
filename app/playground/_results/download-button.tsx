import { useMutation } from '@tanstack/react-query';
import { strToU8 } from 'fflate';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, asLearner } from '@/app/_lib/client';
import { saveFile } from '@/app/_lib/save-file';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { capitalised } from '@/content/kit/prose';
import type { BuildOrder, Executable } from '@/server/playground/schemas';

async function download(order: BuildOrder): Promise<Executable> {
  const executable = await asLearner(() => api.playground.executable.query(order));
  if (executable.status === 'linked') {
    const bytes = new Uint8Array(strToU8(atob(executable.base64), true));
    saveFile(`main-${order.strategy}`, new Blob([bytes], { type: 'application/octet-stream' }));
  }
  return executable;
}

/** For a row that wraps: what it has to say goes on a line of its own. */
export function DownloadButton({ order }: { order: BuildOrder }): ReactNode {
  const { mutate, data, error, isPending } = useMutation({ mutationFn: download });
  return (
    <>
      <Button
        aria-label={`Download the executable: ${order.strategy}`}
        className="button-quiet -mr-2 min-h-8 px-2"
        icon={<Download className="size-4" />}
        busy={isPending}
        onClick={() => mutate(order)}
      >
        Download
      </Button>
      <Failure error={error} />
      {data && (
        <div className="basis-full text-xs text-muted">
          {data.status === 'refused' ? (
            <Alert>{capitalised(data.problem.message)}.</Alert>
          ) : (
            <p role="status">
              It runs on x86-64 Linux, after <code>chmod +x main-{order.strategy}</code>.
            </p>
          )}
        </div>
      )}
    </>
  );
}
