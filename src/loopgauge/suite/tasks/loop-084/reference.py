NOTICE = 120


class GymClass:
    def __init__(self, start, end, capacity):
        self.start, self.end, self.capacity = start, end, capacity
        self.booked, self.waiting = [], []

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
        return sorted(lesson.booked), list(lesson.waiting)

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
        others = len(lesson.booked)
        self._fill(lesson)
        if lesson.start - now < NOTICE:
            if INTENT["late_penalty"] == "extra_credit":
                self.top_up(member, -min(2, self.credits(member)))
            elif INTENT["late_penalty"] == "forfeit" or len(lesson.booked) == others:
                self.top_up(member, -1)

    def resize(self, class_id, capacity):
        lesson = self._classes[class_id]
        if INTENT["shrinking"] == "error" and capacity < len(lesson.booked):
            raise ValueError("more members than that hold places")
        lesson.capacity = capacity
        if INTENT["shrinking"] == "bumped":
            for member in reversed(lesson.booked[capacity:]):
                self._unseat(member, lesson)
                self._join_list(member, lesson, 0)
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
        if INTENT["waiting_charge"] == "on_joining":
            self.top_up(member, -1)

    def _leave_list(self, member, lesson):
        lesson.waiting.remove(member)
        if INTENT["waiting_charge"] == "on_joining":
            self.top_up(member, 1)

    def _fill(self, lesson):
        for member in list(lesson.waiting):
            if lesson.has_room() and member in lesson.waiting:
                self._offer(member, lesson)

    def _offer(self, member, lesson):
        clashes = self._clashes(member, lesson)
        if INTENT["waiting_charge"] != "on_joining" and self.credits(member) < 1:
            if INTENT["waiting_charge"] == "on_place_or_dropped":
                self._leave_list(member, lesson)
        elif clashes and INTENT["promotion_clash"] != "moved":
            if INTENT["promotion_clash"] == "dropped":
                self._leave_list(member, lesson)
        else:
            self._leave_list(member, lesson)
            self._seat(member, lesson)
            for other in clashes:
                self._unseat(member, other)
                self._fill(other)
