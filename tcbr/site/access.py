"""Who may read and who may manage which cases. The chat and every route ask here, and nowhere else."""

from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import ColumnElement, false, true

from tcbr.errors import ForbiddenError
from tcbr.retain.facets import ward_and_spot
from tcbr.retain.records import Records
from tcbr.retain.schema import cases, requests
from tcbr.site.installation import Site
from tcbr.site.users import User
from tcbr.spec import Spec
from tcbr.text.hotel_names import hotel_key


@dataclass(frozen=True)
class Access:
    """A manager with wards or hotels manages only those. Beyond her wards she is a member of staff."""

    site: Site
    user: User

    @cached_property
    def specs(self) -> list[Spec]:
        """The case bases that this person may use."""
        return [spec for spec in self.site.specs() if self.manages(spec) or self._uses(spec)]

    def spec(self, name: str) -> Spec:
        # Guests are refused first, so that they cannot tell which case bases exist.
        if self.user.role == "guest" and name not in (spec.name for spec in self.specs):
            raise ForbiddenError("That is not open to guests.")
        spec = self.site.casebase(name).spec
        if not (self.manages(spec) or self._uses(spec)):
            raise ForbiddenError(f"The {name} case base is not open to you.")
        return spec

    def readable(self, name: str) -> Records:
        """The cases that she may find, count and open."""
        spec = self.spec(name)
        within = (cases.c.author_id == self.user.id) | self._in_scope(spec)
        if self._uses(spec) and self.user.role != "guest":
            within |= cases.c.confidential.is_not(True)
        return Records(self.site.store, spec, within)

    def managed(self, name: str) -> Records:
        """The cases whose queue, filing, steps, charts and exports are hers."""
        spec = self.spec(name)
        if not self.manages(spec):
            raise ForbiddenError(f"You do not manage the {name} case base.")
        return Records(self.site.store, spec, self._in_scope(spec))

    def all_managed(self) -> list[Records]:
        return [self.managed(spec.name) for spec in self.specs if self.manages(spec)]

    @property
    def manages_site(self) -> bool:
        return self.user.role == "manager" and not (self.user.wards or self.user.hotels)

    def manages_hotel(self, name: str) -> bool:
        return self.manages_site or (
            self.user.role == "manager" and hotel_key(name) in map(hotel_key, self.user.hotels)
        )

    def manages_place(self, spec: Spec, place: str) -> bool:
        """Whether a case at this place would be hers to manage."""
        return self.manages(spec) and (self.manages_site or ward_and_spot(spec, place)[0] in self._keys(spec))

    @property
    def requests(self) -> ColumnElement[bool]:
        """Which guests' requests are hers to deal with."""
        hotels = self.user.hotels if self.user.role == "manager" else ()
        return true() if self.manages_site else requests.c.hotel_key.in_([hotel_key(each) for each in hotels])

    def places(self, spec: Spec) -> tuple[str, ...]:
        """Her wards or her hotels, whichever divide this case base."""
        return {"ward": self.user.wards, "hotel": self.user.hotels, None: ()}[spec.divided_by]

    def manages(self, spec: Spec) -> bool:
        is_manager = self.user.role == "manager" and "manager" in spec.roles
        return is_manager and (self.manages_site or bool(self.places(spec)))

    def _uses(self, spec: Spec) -> bool:
        """Whether it is open to her other than as its manager."""
        user = self.user
        if user.role == "manager":
            return bool(user.wards) and {"staff", "manager"} <= set(spec.roles) and spec.divided_by != "hotel"
        return user.role in spec.roles

    def _in_scope(self, spec: Spec) -> ColumnElement[bool]:
        if not self.manages(spec):
            return false()
        if self.manages_site:
            return true()
        return cases.c.ward.in_(self._keys(spec))

    def _keys(self, spec: Spec) -> list[str]:
        return [key for place in self.places(spec) if (key := ward_and_spot(spec, place)[0])]
