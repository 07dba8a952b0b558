import type { Page } from '@playwright/test';
import type { Variant } from '../../content/presentation';

/** Every body that the server sends, apart from the static files, which are the same for all. */
export async function recordTraffic(page: Page) {
  const traffic: { type: string; body: string }[] = [];
  await page.route(
    ({ pathname }) => !pathname.startsWith('/_next/static/'),
    async (route) => {
      const response = await route.fetch().catch(() => null);
      if (response === null) return route.abort();
      traffic.push({ type: response.headers()['content-type'] ?? '', body: await response.text() });
      await route.fulfill({ response });
    },
  );
  return traffic;
}

/**
 * An answer such as "7" occurs in any page. So each secret part of the stored variant is given a
 * marker, which occurs nowhere else.
 */
export function marked(variant: Variant): Variant {
  const { graph, steps } = variant.explanation;
  const nodes = graph?.nodes.map((node) => ({ ...node, label: 'SECRET-GRAPH' })) ?? [];
  return {
    ...variant,
    answer: 'SECRET-ANSWER',
    key: Object.assign({ marker: 'SECRET-KEY' }, variant.key),
    explanation: {
      graph: { nodes, edges: graph?.edges ?? [] },
      translation: {
        title: 'Erased',
        lines: [{ sourceLine: 1, parts: [{ text: 'SECRET-TRANSLATION', mark: 'cast' }] }],
      },
      trees: [{ dictionary: 'SECRET-TREE', nodes: [] }],
      steps: steps.map((step) => ({ ...step, title: 'SECRET-STEP' })),
    },
  };
}
