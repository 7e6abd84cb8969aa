// The built-in instance types, with the room that each provider's managed Kubernetes leaves to pods.
import { sum } from 'd3-array';
import type { InstanceType } from '../../../kube/instance-types';
import { ARCH, INSTANCE_TYPE } from '../../../kube/labels';
import type { Provider } from '../../../kube/schema/cluster';
import type { Labels } from '../../../kube/types';
import { BASE_LABELS } from '../../parse/node-defaults';
import type { AwsRow, AzureRow, GcpRow } from './rows';
import { AWS_ROWS, AZURE_ROWS, GCP_ROWS } from './table';

/** Each gives the share that is taken of what lies between the last bound and its own. */
type Brackets = readonly (readonly [bound: number, share: number])[];

/** In millicores. EKS and GKE reserve the same. */
const RESERVED_CPU: Brackets = [
  [1000, 0.06],
  [2000, 0.01],
  [4000, 0.005],
  [Infinity, 0.0025],
];
const AKS_RESERVED_CPU: Brackets = [
  [1000, 0.06],
  [2000, 0.04],
  [4000, 0.02],
  [Infinity, 0.01],
];
/** In MiB, as all memory below. */
const GKE_RESERVED_MEMORY: Brackets = [
  [4096, 0.25],
  [8192, 0.2],
  [16_384, 0.1],
  [131_072, 0.06],
  [Infinity, 0.02],
];
const EVICTION_THRESHOLD = 100;
const GKE_SHARED_CORE_RESERVED_CPU = 1060;
/** With Azure CNI Overlay, the default network. */
const AKS_PODS = 250;

/** How many disks Google's fourth generation can attach, up to each number of CPUs. */
const HYPERDISK_LIMITS: Record<string, [cpus: number, limit: number][]> = {
  n4: [
    [8, 15],
    [Infinity, 31],
  ],
  c4: [
    [2, 7],
    [4, 15],
    [24, 31],
    [48, 63],
    [Infinity, 127],
  ],
  c4a: [
    [2, 7],
    [8, 15],
    [48, 31],
    [Infinity, 63],
  ],
};

function taken(amount: number, brackets: Brackets): number {
  return sum(brackets, ([bound, share], index) => {
    const above = Math.min(amount, bound) - (brackets[index - 1]?.[0] ?? 0);
    return Math.max(0, above) * share;
  });
}

/** What Linux never reports, as the Cluster Autoscaler estimates it for Google's machines. It fits Azure's too. */
function kernelMemory(memory: number): number {
  const fixed = 16 + (memory > 3072 ? 64 : 0) + (memory <= 8192 ? 8 : 0);
  return memory / 64 + fixed + Math.min(0.00175 * memory, 248);
}

interface Machine {
  name: string;
  isArm: boolean;
  cpus: number;
  /** What the kubelet reports as its capacity. */
  memory: number;
  reservedCpu: number;
  reservedMemory: number;
  pods: number;
  /** What is left of the default disk. */
  storage: string;
  gpus: number;
  labels: Labels;
  volumeLimit: number;
  price: number | null;
  spotPrice?: number | null;
}

function instanceType(provider: Provider, machine: Machine): InstanceType {
  const { name, cpus, memory, gpus, volumeLimit, price, spotPrice } = machine;
  const arch = machine.isArm ? 'arm64' : 'amd64';
  const whole = {
    pods: String(machine.pods),
    'ephemeral-storage': machine.storage,
    ...(gpus > 0 && { 'nvidia.com/gpu': String(gpus) }),
  };
  return {
    name,
    provider,
    arch,
    capacity: { cpu: String(cpus), memory: `${Math.floor(memory)}Mi`, ...whole },
    allocatable: {
      cpu: `${cpus * 1000 - Math.round(machine.reservedCpu)}m`,
      memory: `${Math.floor(memory - machine.reservedMemory - EVICTION_THRESHOLD)}Mi`,
      ...whole,
    },
    labels: { ...BASE_LABELS, [ARCH]: arch, [INSTANCE_TYPE]: name, ...machine.labels },
    volumeLimit,
    ...(price && { price }),
    ...(spotPrice && { spotPrice }),
  };
}

/** Leaves out the labels that have no value. */
function prefixed(prefix: string, values: Record<string, string | number | undefined>): Labels {
  const labels: Labels = {};
  for (const key of Object.keys(values)) if (values[key]) labels[prefix + key] = String(values[key]);
  return labels;
}

function awsType(row: AwsRow): InstanceType {
  const [name, cpus, nominal, pods, volumeLimit, price, manufacturer, hypervisor, network, nvme, gpu] = row;
  const [, family, category, generation, size] = /^(([a-z]+)(\d+).*)\.(.+)$/.exec(name)!;
  const isArm = manufacturer === 'aws';
  // As Karpenter reckons: Graviton keeps 64Mi, and the virtual machine 7.5% of the rest.
  const seen = nominal - (isArm ? 64 : 0);
  return instanceType('aws', {
    name,
    isArm,
    cpus,
    pods,
    volumeLimit,
    price,
    memory: seen - Math.ceil(seen * 0.075),
    reservedCpu: taken(cpus * 1000, RESERVED_CPU),
    reservedMemory: 255 + 11 * pods,
    storage: '17Gi',
    gpus: gpu?.[0] ?? 0,
    labels: prefixed('karpenter.k8s.aws/instance-', {
      category,
      family,
      generation,
      size,
      hypervisor,
      cpu: cpus,
      memory: nominal,
      'cpu-manufacturer': manufacturer,
      'network-bandwidth': network,
      'local-nvme': nvme,
      'gpu-count': gpu?.[0],
      'gpu-name': gpu?.[1],
      'gpu-memory': gpu?.[2],
      'gpu-manufacturer': gpu && 'nvidia',
    }),
  });
}

function gcpType([name, cpus, nominal, price, spotPrice]: GcpRow): InstanceType {
  const family = name.split('-')[0]!;
  const isSharedCore = /^e2-[a-z]+$/.test(name);
  const accelerator = { g2: 'nvidia-l4', a2: 'nvidia-tesla-a100' }[family];
  const hyperdisks = HYPERDISK_LIMITS[family]?.find(([most]) => cpus <= most)?.[1];
  return instanceType('gcp', {
    name,
    cpus,
    price,
    spotPrice,
    isArm: family.endsWith('a'),
    memory: nominal - kernelMemory(nominal),
    reservedCpu: isSharedCore ? GKE_SHARED_CORE_RESERVED_CPU : taken(cpus * 1000, RESERVED_CPU),
    reservedMemory: taken(nominal, GKE_RESERVED_MEMORY),
    pods: 110,
    storage: '44Gi',
    // These have one for every 12 CPUs, and one in each of the sizes between.
    gpus: accelerator ? (cpus % 12 === 0 ? cpus / 12 : 1) : 0,
    volumeLimit: isSharedCore ? 15 : (hyperdisks ?? 127),
    labels: prefixed('cloud.google.com/', { 'machine-family': family, 'gke-accelerator': accelerator }),
  });
}

function azureType([name, cpus, nominal, volumeLimit, price, gpus]: AzureRow): InstanceType {
  const [, letters, features, accelerator, version] =
    /^Standard_([A-Z]+)\d+([a-z]*)(?:_([A-Z]\d+))?(?:_v(\d))?$/.exec(name)!;
  return instanceType('azure', {
    name,
    cpus,
    volumeLimit,
    price,
    gpus,
    isArm: features!.includes('p'),
    memory: nominal - kernelMemory(nominal),
    reservedCpu: taken(cpus * 1000, AKS_RESERVED_CPU),
    reservedMemory: Math.min(20 * AKS_PODS + 50, nominal / 4),
    pods: AKS_PODS,
    storage: '111Gi',
    labels: prefixed('karpenter.azure.com/sku-', {
      name,
      family: letters![0],
      version: version ?? 1,
      cpu: cpus,
      memory: nominal,
      'gpu-count': String(gpus),
      'gpu-name': accelerator,
      'gpu-manufacturer': gpus && 'nvidia',
    }),
  });
}

export const CATALOGUE: InstanceType[] = [
  ...AWS_ROWS.map(awsType),
  ...GCP_ROWS.map(gcpType),
  ...AZURE_ROWS.map(azureType),
];
