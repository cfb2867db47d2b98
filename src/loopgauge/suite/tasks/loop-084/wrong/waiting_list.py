NOTICE = 120


class GymClass:
    def __init__(self, start, end, capacity):
        self.start, self.end, self.capacity = (start, end, capacity)
        self.booked, self.waiting = ([], [])

    def has_room(self):
        return len(self.booked) < self.capacity

    def overlaps(self, other):
        return self.start < other.end and other.start < self.end


class Gym:
    def __init__(self):
        self._classes = {}
        self._credits = {}

    def add_class(self, class_id, start, end, capacity):
        self._classes[class_id] = GymClass(start, end, capacity)

    def top_up(self, member, credits):
        self._credits[member] = self.credits(member) + credits

    def credits(self, member):
        return self._credits.get(member, 0)

    def roster(self, class_id):
        lesson = self._classes[class_id]
        return (sorted(lesson.booked), list(lesson.waiting))

    def book(self, member, class_id, now):
        lesson = self._classes[class_id]
        if now >= lesson.start or member in lesson.booked or member in lesson.waiting:
            return "refused"
        if self.credits(member) < 1 or self._clashes(member, lesson):
            return "refused"
        if lesson.has_room():
            self._seat(member, lesson)
            return "booked"
        self._join_list(member, lesson, len(lesson.waiting))
        return "waiting"

    def cancel(self, member, class_id, now):
        lesson = self._classes[class_id]
        if member in lesson.waiting:
            self._leave_list(member, lesson)
            return
        if member not in lesson.booked:
            raise KeyError(member)
        self._unseat(member, lesson)
        self._fill(lesson)
        if lesson.start - now < NOTICE:
            self.top_up(member, -1)

    def resize(self, class_id, capacity):
        lesson = self._classes[class_id]
        lesson.capacity = capacity
        self._fill(lesson)

    def _clashes(self, member, lesson):
        held = [other for other in self._classes.values() if member in other.booked]
        return [other for other in held if other.overlaps(lesson)]

    def _seat(self, member, lesson):
        lesson.booked.append(member)
        self.top_up(member, -1)

    def _unseat(self, member, lesson):
        lesson.booked.remove(member)
        self.top_up(member, 1)

    def _join_list(self, member, lesson, position):
        lesson.waiting.insert(position, member)

    def _leave_list(self, member, lesson):
        lesson.waiting.remove(member)

    def _fill(self, lesson):
        for member in lesson.waiting:
            if lesson.has_room() and member in lesson.waiting:
                self._offer(member, lesson)

    def _offer(self, member, lesson):
        if self.credits(member) >= 1 and not self._clashes(member, lesson):
            self._leave_list(member, lesson)
            self._seat(member, lesson)
