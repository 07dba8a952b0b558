import { z } from 'zod';
import type { Study } from '../study/profile';
import { activityByDay } from './activity';
import { calendarOf, calendarSchema } from './calendar';
import { forecastOf, forecastSchema } from './forecast';
import { recurringMisconceptions, recurringSchema } from './misconceptions';
import { retentionOf, retentionSchema } from './retention';
import { masteryBySkill, skillSchema } from './skills';
import { masteryByTag, masterySchema } from './tags';

export const overviewSchema = z.object({
  zone: z.string(),
  mastery: masterySchema,
  skills: z.array(skillSchema),
  calendar: calendarSchema,
  forecast: forecastSchema,
  retention: retentionSchema,
  misconceptions: z.array(recurringSchema),
});
export type Overview = z.infer<typeof overviewSchema>;

export async function overviewOf(study: Study): Promise<Overview> {
  const activity = await activityByDay(study);
  return {
    zone: study.zone,
    mastery: await masteryByTag(study),
    skills: await masteryBySkill(study),
    calendar: calendarOf(activity, study.today),
    forecast: await forecastOf(study),
    retention: retentionOf(activity, study),
    misconceptions: await recurringMisconceptions(study),
  };
}
