import { NOT_READY, UNREACHABLE } from '../../kube/taints';
import type { PodSpec, Toleration } from '../../kube/types';

export function withDefaultTolerations(spec: PodSpec, tolerationSeconds: number): PodSpec {
  const { tolerations = [] } = spec;
  const added = [NOT_READY, UNREACHABLE]
    .filter(
      (key) =>
        !tolerations.some((own) => (own.key || key) === key && (own.effect || 'NoExecute') === 'NoExecute'),
    )
    .map((key): Toleration => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds }));
  return { ...spec, tolerations: [...tolerations, ...added] };
}
