#define BOOST_TEST_MODULE Ninefold
#include <boost/test/included/unit_test.hpp>
