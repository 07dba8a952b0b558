import { requiring } from '@/app/_lib/server';
import { loadQuiz } from './load';

export default requiring(loadQuiz);
