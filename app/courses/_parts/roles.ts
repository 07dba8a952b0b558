import type { Role } from '@/server/courses/access';

export const ROLE_NAMES: Record<Role, string> = {
  learner: 'Learner',
  assistant: 'Assistant',
  instructor: 'Instructor',
};
