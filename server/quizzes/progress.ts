import { TRPCError } from '@trpc/server';
import type { Served } from '../attempts/schemas';
import { serveVariant, type Order } from '../attempts/serve';
import { idForRequest, type Learner } from '../learner';
import { drawPlan, readPlan, type Plan } from './plan';
import { loadQuiz } from './view';

/** The quiz is written together with its first question, so a refused start leaves nothing. */
export function startQuiz(learner: Learner, requestId: string, topic?: string): Promise<Served> {
  const id = idForRequest(learner, requestId);
  const plan = drawPlan(topic);
  const create = { id, userId: learner.userId, plan: JSON.stringify(plan) };
  return serveVariant(learner, { ...orderFor(id, plan, 1), quiz: { create } });
}

/** The question at `position`, from 1. It is generated when it is first reached. */
export async function openQuestion(
  learner: Learner,
  id: string,
  position: number,
): Promise<Served> {
  const { plan, attempts } = await loadQuiz(learner, id);
  const order = orderFor(id, readPlan(plan), position);
  if (position > 1 && !attempts[position - 2]?.status) {
    throw new TRPCError({ code: 'FORBIDDEN', message: 'Answer the earlier questions first.' });
  }
  return serveVariant(learner, { ...order, quiz: { connect: { id } } });
}

function orderFor(quizId: string, plan: Plan, position: number): Order {
  const planned = plan[position - 1];
  if (planned) return { ...planned, id: `${quizId}-${position}`, position };
  throw new TRPCError({ code: 'NOT_FOUND', message: `The quiz has no question ${position}.` });
}
