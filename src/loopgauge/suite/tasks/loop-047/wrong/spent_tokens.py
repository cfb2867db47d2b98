class Job:
    def __init__(self, job_id, priority, number, ready_at):
        self.id, self.priority, self.number = (job_id, priority, number)
        self.state, self.ready_at = ("waiting", ready_at)
        self.failures = 0
        self.lease = None


class Lease:
    def __init__(self, job, ends_at):
        self.job, self.ends_at = (job, ends_at)


class JobQueue:
    def __init__(self, lease, max_attempts, backoff):
        self._length, self._max_attempts, self._backoff = (lease, max_attempts, backoff)
        self._jobs = {}
        self._leases = {}

    def put(self, job_id, priority, now, delay=0):
        if job_id in self._jobs:
            raise ValueError(f"job {job_id} is already known")
        self._jobs[job_id] = Job(job_id, priority, len(self._jobs), now + delay)

    def take(self, now):
        self._advance(now)
        waiting = [job for job in self._jobs.values() if job.state == "waiting"]
        job = min((job for job in waiting if job.ready_at <= now), key=self._rank, default=None)
        if job is None:
            return None
        token = f"lease-{len(self._leases) + 1}"
        job.state, job.lease = ("running", Lease(job, now + self._length))
        self._leases[token] = job.lease
        return (job.id, token)

    def heartbeat(self, token, now):
        if not (lease := self._live(token, now)):
            return False
        lease.ends_at = now + self._length
        return True

    def finish(self, token, now):
        if not (lease := (self._live(token, now))):
            return False
        lease.job.state, lease.job.lease = ("done", None)
        return True

    def fail(self, token, now):
        if not (lease := self._live(token, now)):
            return False
        self._count_failure(lease.job, now)
        return True

    def status(self, job_id, now):
        self._advance(now)
        return self._jobs[job_id].state

    def revive(self, job_id, now):
        if self.status(job_id, now) != "dead":
            raise ValueError(f"job {job_id} is not dead")
        job = self._jobs[job_id]
        job.state, job.ready_at, job.failures = ("waiting", now, 0)

    def _rank(self, job):
        return (-job.priority, job.number)

    def _live(self, token, now):
        self._advance(now)
        lease = self._leases.get(token)
        return lease if lease and lease.job.state == "running" else None

    def _advance(self, now):
        for job in self._jobs.values():
            lease = job.lease
            if lease and lease.ends_at <= now:
                self._count_failure(job, lease.ends_at)

    def _count_failure(self, job, when):
        job.failures += 1
        job.state = "dead" if job.failures >= self._max_attempts else "waiting"
        job.lease, job.ready_at = (None, when + self._backoff * self._factor(job.failures))

    def _factor(self, failures):
        return 2 ** (failures - 1)
