import { requiring } from '@/app/_lib/server';
import { loadCard } from './load';

export default requiring(loadCard);
