import type { ReactNode } from 'react';
import type { Topic } from '@/content';
import { quizTitle } from '../_lib/format';
import { StartButton } from './start-button';

export function StartTopicQuiz({ topic }: { topic: Topic }): ReactNode {
  return <StartButton to={{ kind: 'new-quiz', topic: topic.id }}>{quizTitle(topic)}</StartButton>;
}
