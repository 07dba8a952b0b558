/** A QTI 1.2 package with one quiz for Canvas. A pool is a question group that picks one item. */
import { sum } from '@/content/kit/lists';
import type { DrawnSet } from '@/content/sets/problem-set';
import { zip } from '../zip';
import { onLines, tag, tags, tagWith, xmlFile, type Markup } from './markup';
import { fingerprintOf, poolsOf, type Pool } from './pools';
import { item } from './qti-item';

const NAMESPACES = {
  manifest: 'http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1',
  assessment: 'http://www.imsglobal.org/xsd/ims_qtiasiv1p2',
  settings: 'http://canvas.instructure.com/xsd/cccv1p0',
};
const SETTINGS_TYPE = 'associatedcontent/imscc_xmlv1p1/learning-application-resource';

export function writeQti(set: DrawnSet): Uint8Array {
  const id = `specimen_${fingerprintOf(set)}`;
  const paths = { assessment: `${id}/${id}.xml`, settings: `${id}/assessment_meta.xml` };
  return zip({
    'imsmanifest.xml': xmlFile(manifest(id, paths)),
    [paths.assessment]: xmlFile(assessment(id, set)),
    [paths.settings]: xmlFile(settings(id, set)),
  });
}

function manifest(id: string, paths: { assessment: string; settings: string }): Markup {
  const settingsId = `${id}_settings`;
  const resources = [
    tagWith(
      'resource',
      { identifier: id, type: 'imsqti_xmlv1p2' },
      tagWith('file', { href: paths.assessment }),
      tagWith('dependency', { identifierref: settingsId }),
    ),
    tagWith(
      'resource',
      { identifier: settingsId, type: SETTINGS_TYPE, href: paths.settings },
      tagWith('file', { href: paths.settings }),
    ),
  ];
  return tagWith(
    'manifest',
    { identifier: `${id}_manifest`, xmlns: NAMESPACES.manifest },
    tags({
      metadata: tags({ schema: 'IMS Content', schemaversion: '1.1.3' }),
      organizations: [],
      resources,
    }),
  );
}

/** The feedback is the worked solution, so results stay hidden until the instructor shows them. */
function settings(id: string, { title, items }: DrawnSet): Markup {
  return tagWith(
    'quiz',
    { identifier: id, xmlns: NAMESPACES.settings },
    tags({
      title,
      quiz_type: 'assignment',
      points_possible: sum(items.map(({ points }) => points)).toFixed(2),
      shuffle_answers: 'false',
      scoring_policy: 'keep_highest',
      allowed_attempts: 1,
      hide_results: 'always',
      show_correct_answers: 'false',
      available: 'false',
    }),
  );
}

function assessment(id: string, set: DrawnSet): Markup {
  const groups = poolsOf(set).map((pool, index) => group(`${id}_q${index + 1}`, pool));
  const root = tagWith('section', { ident: 'root_section' }, onLines(groups));
  return tagWith(
    'questestinterop',
    { xmlns: NAMESPACES.assessment },
    tagWith('assessment', { ident: id, title: set.title }, root),
  );
}

function group(ident: string, { name, points, entries }: Pool): Markup {
  const selection = tags({
    selection_number: 1,
    selection_extension: tag('points_per_item', points),
  });
  return tagWith(
    'section',
    { ident, title: name },
    tag('selection_ordering', tag('selection', selection)),
    onLines(entries.map((entry, index) => item(`${ident}_v${index + 1}`, entry, points))),
  );
}
