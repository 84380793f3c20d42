/* The shortcuts that are too long to put in line. */
#define MP_IMPLEMENTATION
#include "shortcuts.h"

#ifdef MP_SHORTCUTS

enum { SPARE_LISTS = 256, LEAST_ROOM = 8, MOST_ROOM = 64, MOST_NESTED = 20 };

PyObject *mp_numbers[MP_NUMBERS];
MpSpares mp_spare_objects[MP_OBJECT_WORDS];

/* These are ordinary empty lists that we hold a reference to, with room for a few items. */
static PyListObject *spare_lists[SPARE_LISTS];
static int spare_count;
static int nested; /* deeper lists go to CPython, which frees them without recursion */

PyObject *mp_box_anew(CPyTagged number) {
    PyObject *boxed = CPyTagged_StealAsObject(number);
    if (mp_is_below(number, MP_NUMBERS))
        mp_numbers[number / 2] = Py_NewRef(boxed);
    return boxed;
}

CPyTagged mp_unbox_large(PyObject *number, int is_kept) {
    return is_kept ? CPyTagged_FromObject(number) : CPyTagged_BorrowFromObject(number);
}

PyObject *mp_list_borrow_other(PyObject *list, CPyTagged index) {
    return CPyList_GetItemBorrow(list, index);
}

char mp_text_compare(PyObject *text, PyObject *other) {
    return CPyStr_Equal(text, other);
}

static CPy_NOINLINE void spare_list(PyListObject *list) {
    ((PyObject *)list)->ob_refcnt = 1;
    nested++;
    while (Py_SIZE(list) > 0)
        mp_xdecref(list->ob_item[--((PyVarObject *)list)->ob_size]);
    nested--;
    if (spare_count < SPARE_LISTS)
        spare_lists[spare_count++] = list;
    else
        Py_DECREF(list);
}

void mp_dealloc(PyObject *op) {
    PyListObject *list = (PyListObject *)op;
    if (PyList_CheckExact(op) && list->allocated >= LEAST_ROOM && list->allocated <= MOST_ROOM
        && nested < MOST_NESTED && !mp_is_being_collected(op))
        spare_list(list);
    else
        Py_TYPE(op)->tp_dealloc(op);
}

/* A list whose items are yet to be set, if one is at hand. This runs no other code. */
static inline PyObject *spare_with_room(Py_ssize_t size) {
    while (likely(spare_count > 0) && (size_t)size <= (size_t)spare_lists[spare_count - 1]->allocated) {
        PyListObject *list = spare_lists[--spare_count];
        /* A program may have found it with gc.get_objects. */
        if (likely(Py_REFCNT(list) == 1 && Py_SIZE(list) == 0 && list->allocated >= LEAST_ROOM)) {
            Py_SET_SIZE(list, size);
            return (PyObject *)list;
        }
        if (Py_REFCNT(list) > 1)
            Py_DECREF(list);
    }
    return NULL;
}

PyObject *mp_list_new(Py_ssize_t size) {
    PyObject *list = spare_with_room(size);
    if (likely(list != NULL)) {
        PyObject **items = ((PyListObject *)list)->ob_item;
        if (likely(size <= LEAST_ROOM)) /* a known size needs no call */
            memset(items, 0, LEAST_ROOM * sizeof *items);
        else
            memset(items, 0, size * sizeof *items);
        return list;
    }
    list = PyList_New(size < 0 ? size : Py_MAX(size, LEAST_ROOM));
    if (list != NULL)
        Py_SET_SIZE(list, size);
    return list;
}

static inline int is_plain(PyObject *sequence) {
    return PyList_CheckExact(sequence) || PyTuple_CheckExact(sequence);
}

static inline void put(PyObject *list, Py_ssize_t at, PyObject *sequence) {
    PyObject **items = PySequence_Fast_ITEMS(sequence), **room = ((PyListObject *)list)->ob_item;
    for (Py_ssize_t i = 0, size = Py_SIZE(sequence); i < size; i++)
        room[at + i] = Py_NewRef(items[i]);
}

int mp_list_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ((PyListObject *)list)->allocated))
        return PyList_Append(list, item);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    return 0;
}

PyObject *mp_list_extend(PyObject *list, PyObject *more) {
    Py_ssize_t size = Py_SIZE(list);
    if (!is_plain(more) || size + Py_SIZE(more) > ((PyListObject *)list)->allocated)
        return CPyList_Extend(list, more);
    put(list, size, more);
    Py_SET_SIZE(list, size + Py_SIZE(more));
    Py_RETURN_NONE;
}

PyObject *mp_list_of(PyObject *items) {
    PyObject *list = is_plain(items) ? spare_with_room(Py_SIZE(items)) : NULL;
    if (list == NULL)
        return PySequence_List(items);
    put(list, 0, items);
    return list;
}

PyObject *mp_list_copy(PyObject *list) {
    return PyList_CheckExact(list) ? mp_list_of(list) : CPyList_Copy(list);
}

PyObject *mp_list_concat(PyObject *list, PyObject *more) {
    int are_lists = PyList_CheckExact(list) && PyList_CheckExact(more);
    PyObject *both = are_lists ? spare_with_room(Py_SIZE(list) + Py_SIZE(more)) : NULL;
    if (both == NULL)
        return CPySequence_Concat(list, more);
    put(both, 0, list);
    put(both, Py_SIZE(list), more);
    return both;
}

PyObject *mp_list_pop(PyObject *list) {
    if (unlikely(Py_SIZE(list) == 0))
        return CPyList_PopLast(list);
    return ((PyListObject *)list)->ob_item[--((PyVarObject *)list)->ob_size];
}

PyObject *mp_list_pop_at(PyObject *list, CPyTagged index) {
    if (!mp_is_below(index, Py_SIZE(list)))
        return CPyList_Pop(list, index);
    PyObject **items = ((PyListObject *)list)->ob_item + mp_place(index), *item = *items;
    size_t later = --((PyVarObject *)list)->ob_size - mp_place(index);
    if (later > 0)
        memmove(items, items + 1, later * sizeof *items);
    return item;
}

int mp_list_insert(PyObject *list, CPyTagged index, PyObject *item) {
    if (mp_place(index) == (size_t)Py_SIZE(list))
        return mp_list_append(list, item);
    return CPyList_Insert(list, index, item);
}

/* 1 or 0, or -1 if only a full comparison can tell. */
static inline int plainly_equal(PyObject *one, PyObject *other) {
    PyTypeObject *type = Py_TYPE(one);
    if (one == other)
        return 1;
    if (type != Py_TYPE(other))
        return -1;
    if (type == &PyUnicode_Type)
        return mp_text_equals(one, other);
    if (type == &PyLong_Type) {
        CPyTagged a = CPyTagged_BorrowFromObject(one), b = CPyTagged_BorrowFromObject(other);
        return CPyTagged_CheckShort(a) ? a == b : -1;
    }
    return type->tp_richcompare == PyBaseObject_Type.tp_richcompare ? 0 : -1;
}

int mp_contains(PyObject *sequence, PyObject *item) {
    if (!is_plain(sequence))
        return PySequence_Contains(sequence, item);
    PyObject **items = PySequence_Fast_ITEMS(sequence);
    for (Py_ssize_t i = 0; i < Py_SIZE(sequence); i++) {
        int equal = plainly_equal(items[i], item);
        if (equal != 0)
            return equal > 0 ? 1 : PySequence_Contains(sequence, item);
    }
    return 0;
}

#endif
