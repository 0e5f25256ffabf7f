#!/usr/bin/env bash
# Counts queens on a Slurm cluster: an array with a task for each shard, and then a merge.
#
#     cluster/slurm.sh N SHARDS FOLDER [SBATCH OPTION...]
#
# FOLDER must be on a file system that all nodes share. The count ends up in FOLDER/count.
# Any options, such as --cpus-per-task=32 --mem=16G --time=24:00:00, apply to each task.
# A task that is requeued resumes from its checkpoint, and so does submitting all of this again.
# QIPAN names the program, and QIPAN_FLAGS adds flags to each count, such as --double-check.
set -euo pipefail

case ${1-} in
--task)
    n=$2 shards=$3 folder=$4
    read -ra flags <<<"${QIPAN_FLAGS-}"
    threads=${SLURM_CPUS_PER_TASK:-1}
    megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * threads))}
    # qipan keeps within what the job was given, less a little for the shell and the page cache.
    [[ $megabytes == 0 || ${flags[*]} == *--memory* ]] || flags+=(--memory "$((megabytes * 9 / 10))M")
    # Not exec: a killed count must show as exit status 137, which a cluster may requeue on.
    "$QIPAN" queens count "$n" --shard "$SLURM_ARRAY_TASK_ID/$shards" --threads "$threads" \
        --checkpoint "$folder/shard-$SLURM_ARRAY_TASK_ID.ckpt" "${flags[@]}"
    ;;
--merge)
    folder=$2
    # If shards are unfinished, this fails, and its log names them.
    "$QIPAN" queens merge "$folder"/shard-*.ckpt | tee "$folder/count.new"
    mv "$folder/count.new" "$folder/count"
    ;;
*)
    if (($# < 3)) || [[ ! $1 =~ ^[1-9][0-9]*$ || ! $2 =~ ^[1-9][0-9]*$ ]]; then
        echo "usage: $0 N SHARDS FOLDER [SBATCH OPTION...]" >&2
        exit 2
    fi
    n=$1 shards=$2
    mkdir -p "$3"
    folder=$(realpath "$3")
    shift 3
    if ! QIPAN=$(command -v "${QIPAN:-qipan}"); then
        echo "$0: cannot find qipan; put it on PATH, or set QIPAN" >&2
        exit 2
    fi
    QIPAN=$(realpath "$QIPAN")
    export QIPAN
    array=$(sbatch --parsable --job-name="qipan-$n" --array="1-$shards" --requeue --open-mode=append \
        --output="$folder/shard-%a.log" "$@" "$0" --task "$n" "$shards" "$folder")
    merge=$(sbatch --parsable --job-name="qipan-$n-merge" --output="$folder/merge.log" "$@" \
        --dependency="afterany:${array%%;*}" "$0" --merge "$folder")
    echo "Submitted array $array and merge $merge. To watch: qipan queens status $folder/*.ckpt"
    ;;
esac
