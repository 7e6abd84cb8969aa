import { NOT_READY, UNREACHABLE } from '../../kube/taints';
import type { PodSpec, Toleration } from '../../kube/types';
import { withFields } from '../../kube/values';

export function withDefaultTolerations(spec: PodSpec, tolerationSeconds: number): PodSpec {
  const { tolerations = [] } = spec;
  const added = [NOT_READY, UNREACHABLE]
    .filter(
      (key) =>
        !tolerations.some((own) => (own.key || key) === key && (own.effect || 'NoExecute') === 'NoExecute'),
    )
    .map((key): Toleration => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds }));
  return withFields(spec, { tolerations: tolerations.concat(added) });
}
