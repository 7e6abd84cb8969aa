// Webhooks are only ever simulated: one is up while a pod behind its Service is.
import { objectKey } from '../../kube/objects';
import { matchesSelector } from '../../kube/selectors';
import type { Webhook, WebhookConfiguration } from '../../kube/types';
import type { CreationRefusal } from '../api';
import type { Cluster } from '../cluster/cluster';
import type { ClusterPod } from '../cluster/pod';
import type { Policies } from '../cluster/policies';
import type { Identity, PodScope } from '../cluster/scope';

/** A webhook that can stop pods from being created. */
export interface PodWebhook {
  readonly webhook: Webhook;
  readonly configuration: WebhookConfiguration;
  /** `namespace/name`. */
  readonly service: string;
  readonly backends: PodScope;
}

const DEFAULT_TIMEOUT_SECONDS = 10;
const known = new WeakMap<Policies, PodWebhook[]>();

export function failsClosedOnPods({ rules = [], failurePolicy }: Webhook): boolean {
  const covers = (list: string[] = [], ...wanted: string[]): boolean =>
    list.some((entry) => entry === '*' || wanted.includes(entry));
  return (
    failurePolicy !== 'Ignore' &&
    rules.some(
      ({ operations, apiGroups, apiVersions, resources, scope }) =>
        covers(operations, 'CREATE') &&
        covers(apiGroups, '') &&
        covers(apiVersions, 'v1') &&
        covers(resources, 'pods', 'pods/*', '*/*') &&
        scope !== 'Cluster',
    )
  );
}

/** Undefined for a URL, or a Service whose pods the plan cannot tell; such a webhook is taken as up. */
export function backendsOf(policies: Policies, { clientConfig }: Webhook): PodScope | undefined {
  const service =
    clientConfig?.service && policies.services.get(objectKey({ kind: 'Service', ...clientConfig.service }));
  return service?.object.spec?.selector && service.scope;
}

/** Mutating ones first, as the API server calls them. */
export function podWebhooks(policies: Policies): readonly PodWebhook[] {
  let webhooks = known.get(policies);
  if (webhooks) return webhooks;
  const configurations = policies.webhookConfigurations.toSorted((a, b) => a.kind.localeCompare(b.kind));
  webhooks = configurations.flatMap((configuration) =>
    (configuration.webhooks ?? []).filter(failsClosedOnPods).flatMap((webhook) => {
      const backends = backendsOf(policies, webhook);
      const service = webhook.clientConfig?.service;
      return backends && service
        ? { webhook, configuration, service: `${service.namespace}/${service.name}`, backends }
        : [];
    }),
  );
  known.set(policies, webhooks);
  return webhooks;
}

export function guards({ webhook }: PodWebhook, pod: Identity, policies: Policies): boolean {
  return (
    matchesSelector(webhook.namespaceSelector ?? {}, policies.labelsOf(pod.namespace)) &&
    matchesSelector(webhook.objectSelector ?? {}, pod.labels)
  );
}

export function backendPods(cluster: Cluster, { backends }: PodWebhook): ClusterPod[] {
  return cluster.index.select(backends).pods();
}

export function isUp(cluster: Cluster, webhook: PodWebhook): boolean {
  return backendPods(cluster, webhook).some((pod) => pod.ready && !pod.node?.failed);
}

export function webhookRefusal(
  cluster: Cluster,
  pod: Identity,
  awaitedServices: ReadonlySet<string>,
): CreationRefusal | undefined {
  if (cluster.policies.webhookConfigurations.length === 0) return undefined;
  const down = podWebhooks(cluster.policies).find(
    (candidate) =>
      !awaitedServices.has(candidate.service) &&
      guards(candidate, pod, cluster.policies) &&
      !isUp(cluster, candidate),
  );
  if (!down) return undefined;
  const { name, clientConfig, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = down.webhook;
  const { name: host, namespace, port = 443, path = '/' } = clientConfig!.service!;
  const call = `Post "https://${host}.${namespace}.svc:${port}${path}?timeout=${timeoutSeconds}s": no endpoints available for service "${host}"`;
  return {
    reason: 'Webhook',
    name,
    service: down.service,
    message: `Internal error occurred: failed calling webhook "${name}": failed to call webhook: ${call}`,
  };
}
