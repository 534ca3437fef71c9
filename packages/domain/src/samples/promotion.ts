import { SERVICE } from '../listing/service';
import type { Random } from './random';

/** Service flags for a listing that has a VIP tier with the given probability. */
export function pickServices(random: Random, vipShare: number): number {
  const tier = random.weighted<number>([
    [SERVICE.vipS, 1],
    [SERVICE.vip1, 2],
    [SERVICE.vip2, 3],
    [SERVICE.vip3, 4],
  ]);
  return (
    (random.chance(vipShare) ? tier : 0) | (random.chance(vipShare / 2) ? SERVICE.featured : 0)
  );
}
