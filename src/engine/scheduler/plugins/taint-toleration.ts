import { blockingTaint, isTolerated } from '../../../kube/taints';
import { CacheSlot, type NodeMask, type NodeTable } from '../../cluster/node-table';
import type { PodTemplate } from '../../cluster/template';
import { MaskFilter, MAX_SCORE, addScaled, type FilterPlugin, type Scorer } from '../framework';

const TOLERATED = new CacheSlot<NodeMask>();
const DISLIKED_TAINTS = new CacheSlot<Int32Array | null>();

export function toleratedNodes(nodes: NodeTable, { tolerationsKey, spec }: PodTemplate): NodeMask {
  return nodes.cached(TOLERATED, tolerationsKey, () =>
    nodes.mask((node) => !blockingTaint(node.taints, spec.tolerations)),
  );
}

export const taintTolerationFilter: FilterPlugin = ({ cluster, pod: { template } }) => {
  const tolerated = toleratedNodes(cluster.nodes, template);
  if (tolerated.all) return null;
  return new MaskFilter(tolerated, (node) => ({
    plugin: 'TaintToleration',
    code: 'taint',
    taint: blockingTaint(node.taints, template.spec.tolerations)!,
  }));
};

/** By node, its untolerated PreferNoSchedule taints; null if no node has any. */
function dislikedTaints(nodes: NodeTable, { tolerationsKey, spec }: PodTemplate): Int32Array | null {
  return nodes.cached(DISLIKED_TAINTS, tolerationsKey, () => {
    const counts = Int32Array.from(
      nodes.byIndex,
      ({ taints }) =>
        taints.filter((taint) => taint.effect === 'PreferNoSchedule' && !isTolerated(taint, spec.tolerations))
          .length,
    );
    return counts.some((count) => count > 0) ? counts : null;
  });
}

export const taintTolerationScore: Scorer = {
  name: 'TaintToleration',
  weight: 3,
  addScores({ cluster, pod }, sheet, weight) {
    sheet.common += weight * MAX_SCORE;
    const disliked = dislikedTaints(cluster.nodes, pod.template);
    if (disliked) addScaled(disliked, sheet, -weight);
  },
};
